// Small helps to reading: the contents list follows the page, and wide tables scroll by keyboard.
{
  const contents = document.querySelector(".contents details");
  if (contents) {
    const wide = matchMedia("(width >= 78rem)");
    const fold = () => (contents.open = wide.matches);
    const links = [...contents.querySelectorAll("a")];
    const headings = links.map((link) => document.getElementById(link.getAttribute("href").slice(1)));
    const follow = () => {
      const reached = headings.findLastIndex((heading) => heading.getBoundingClientRect().top < innerHeight / 4);
      links.forEach((link, index) => (link.ariaCurrent = index === reached ? "location" : null));
    };
    wide.addEventListener("change", fold);
    addEventListener("scroll", follow, { passive: true });
    fold();
  }

  const menu = document.querySelector(".menu");
  const here = menu?.querySelector("[aria-current]");
  if (here) menu.scrollTop = here.offsetTop > menu.clientHeight - 60 ? here.offsetTop - menu.clientHeight / 2 : 0;

  const overflow = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
      else target.removeAttribute("tabindex");
    }
  });
  document.fonts.ready.then(() => document.querySelectorAll(".scroll").forEach((box) => overflow.observe(box)));
}

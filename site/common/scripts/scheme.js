// The light and dark toggle. Until it is used, the system decides.
{
  const page = document.documentElement;
  const button = document.querySelector(".scheme");
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (page.dataset.scheme ? page.dataset.scheme === "dark" : system.matches);
  const show = () => button?.setAttribute("aria-pressed", isDark());
  button?.addEventListener("click", () => {
    page.dataset.scheme = isDark() ? "light" : "dark";
    Forge.remember("scheme", page.dataset.scheme);
    show();
  });
  system.addEventListener("change", show);
  show();
}

// Counters that survive a reload.
document.querySelectorAll(".counters").forEach((form) => {
  const seen = [];
  form.addEventListener("submit", (event) => event.preventDefault());
  for (const counter of form.querySelectorAll(".counter")) {
    const namesakes = seen.filter((name) => name === counter.dataset.key).length;
    seen.push(counter.dataset.key);
    const key = Forge.here(form.dataset.scope, counter.dataset.key, namesakes);
    const input = counter.querySelector("input");
    const size = Number(input.defaultValue);
    const show = (wanted) => {
      const value = Math.min(Math.max(Math.round(wanted) || 0, 0), Number(input.max));
      input.value = value;
      counter.classList.toggle("spent", value === 0);
      counter.querySelector(".gauge i").style.width = `${100 * Math.min(1, value / (size || 1))}%`;
      return value;
    };
    const set = (wanted) => Forge.remember(key, show(wanted));
    const restore = () => show(Forge.recall(key) ?? input.value);
    for (const button of counter.querySelectorAll("[data-step]")) {
      button.addEventListener("click", () => set(Number(input.value) + Number(button.dataset.step)));
    }
    input.addEventListener("input", () => input.value && set(input.value));
    input.addEventListener("blur", restore);
    form.addEventListener("reset", () => set(size));
    addEventListener("storage", restore);
    restore();
  }
});

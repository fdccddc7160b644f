// Rolling dice, and showing them.
Forge.roll = (count) => Array.from({ length: count }, () => 1 + Math.floor(Math.random() * 6));

/** A row of the tray. `counts` is asked, with its face and place, whether a die is lit. */
Forge.thrown = (form, label, faces, counts, ...outcome) => {
  const pictures = form.querySelector("template.dice").content.children;
  const dice = faces.map((face, place) => {
    const die = pictures[face - 1].cloneNode(true);
    die.classList.toggle("missed", !counts(face, place));
    return die;
  });
  const caption = label && Forge.make("span", { class: "label" }, label);
  return Forge.make("div", { class: "throw" }, caption, ...dice, ...outcome);
};

/** For `Forge.thrown`: only the highest die counts. */
Forge.highestOf = (faces) => (_, place) => place === faces.indexOf(Math.max(...faces));

// Fonts differ from machine to machine, so the text takes the largest size that fits the page.
"use strict";
(() => {
  const html = document.documentElement, sheet = document.querySelector("main");
  const room = parseFloat(getComputedStyle(sheet).minHeight) + 1;
  let points = 9.6;
  do html.style.fontSize = `${(points -= 0.1)}pt`;
  while (sheet.offsetHeight > room && points > 3);
})();

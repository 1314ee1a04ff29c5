"use strict";
/** @type {(id: string) => HTMLInputElement} */
const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const [play, slider] = [element("play"), element("slider")];
const groups = document.querySelectorAll("svg > g");

/** @type {{tick: number, rows: Record<number, string>}[]} */
const run = JSON.parse(element("frames").textContent ?? "[]");
run.forEach((frame, index) => (frame.rows = { ...run[index - 1]?.rows, ...frame.rows }));
/** @type {number | undefined} */
let timer;

/** @param {number} wanted */
function show(wanted) {
  const index = Math.max(0, Math.min(wanted, run.length - 1));
  groups.forEach((group, row) => (group.innerHTML = run[index].rows[row]));
  slider.value = String(index);
  element("tick").value = String(run[index].tick);
  if (index === run.length - 1) pause();
}

function pause() {
  clearInterval(timer);
  timer = undefined;
  play.textContent = play.dataset.play ?? "";
}

/** @param {number} by */
function step(by) {
  pause();
  show(slider.valueAsNumber + by);
}

function toggle() {
  if (timer !== undefined) return pause();
  if (slider.valueAsNumber === run.length - 1) show(0);
  play.textContent = play.dataset.pause ?? "";
  timer = setInterval(() => show(slider.valueAsNumber + 1), 1000 / Number(play.dataset.speed));
}

play.onclick = toggle;
element("back").onclick = () => step(-1);
element("step").onclick = () => step(1);
slider.oninput = () => step(0);
document.onkeydown = (event) => {
  /** @type {Record<string, number | undefined>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -run.length, End: run.length };
  const by = steps[event.key];
  if (by !== undefined) step(by);
  else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) toggle();
  else return;
  event.preventDefault();
};
show(slider.valueAsNumber);

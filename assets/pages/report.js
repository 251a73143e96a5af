// The battle report's slider. `game/client/battle/report/slider.py` writes its data, in pixels of the ground's picture.
"use strict";
const byId = (id) => document.getElementById(id);
const battle = JSON.parse(byId("battle").textContent);
const [slider, closeUp, playButton] = ["slider", "close-up", "play"].map(byId);
const canvas = document.querySelector("canvas");
const chart = document.querySelector(".chart");
const pen = canvas.getContext("2d");
const [groundWidth, groundHeight] = battle.size;
const last = battle.stops.length - 1;
const INK = "#10141c";
const RING = 26; // pixels of the ground
const CLOSEST = 620; // pixels of the ground across a close-up
const MOST_NAMED = 4;
let timer = 0;

function unitsAt(number) {
  const places = Object.assign({}, ...battle.stops.slice(0, number + 1).map((stop) => stop.changes));
  return Object.entries(places)
    .filter(([, place]) => place)
    .map(([id, [tile, x, y, head, health]]) => {
      const [name, side, base] = battle.units[id];
      return { id, name, side, base, tile, x, y, head, health, wrecked: health === undefined };
    })
    .sort((one, other) => other.wrecked - one.wrecked || one.y - other.y);
}

// The middle of what is shown, and the canvas's pixels to one of the ground's.
function framing(stop, units) {
  const whole = Math.min(canvas.width / groundWidth, canvas.height / groundHeight);
  const lines = [...(stop.trails ?? []), ...(stop.shots ?? []), ...(stop.arrows ?? [])];
  const action = lines.flatMap(([, path]) => path);
  const points = closeUp.checked && action.length ? action : units.map((unit) => [unit.x, unit.y]);
  if (!closeUp.checked || !points.length) return [groundWidth / 2, groundHeight / 2, whole];
  const [[x, width], [y, height]] = [0, 1].map((axis) => {
    const along = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...along), Math.max(...along)];
    return [(least + most) / 2, most - least + 220];
  });
  const zoom = Math.max(Math.min(canvas.width / Math.max(width, CLOSEST), canvas.height / height), whole);
  const within = (middle, seen, all) => (seen >= all ? all / 2 : Math.min(Math.max(middle, seen / 2), all - seen / 2));
  return [within(x, canvas.width / zoom, groundWidth), within(y - 20, canvas.height / zoom, groundHeight), zoom];
}

// In what follows, `dot` is the ground's pixels to one of the page's.
function stroke(path, color, dot, dashes = []) {
  pen.setLineDash(dashes.map((length) => length * dot));
  pen.beginPath();
  path.forEach(([x, y]) => pen.lineTo(x, y));
  for (const [style, width] of [[INK, 4.5], [color, 2.5]]) {
    pen.strokeStyle = style;
    pen.lineWidth = width * dot;
    pen.stroke();
  }
}

function ring([x, y], color, dot) {
  const angles = Array.from({ length: 33 }, (_, nth) => (nth * Math.PI) / 16);
  stroke(angles.map((angle) => [x + Math.cos(angle) * RING, y + Math.sin(angle) * RING * 0.73]), color, dot);
}

function arrow([tail, head], color, dot) {
  if (tail[0] === head[0] && tail[1] === head[1]) return ring(head, color, dot);
  const heading = Math.atan2(head[1] - tail[1], head[0] - tail[0]);
  const barb = (turn) => [head[0] - Math.cos(heading + turn) * 11 * dot, head[1] - Math.sin(heading + turn) * 11 * dot];
  stroke([tail, head, barb(0.45), head, barb(-0.45)], color, dot);
}

function tag(unit, named, dot) {
  const width = Math.max(unit.base * 0.8, 10 * dot);
  const [left, top] = [unit.x - width / 2, unit.head - 8 * dot];
  pen.fillStyle = INK;
  pen.fillRect(left - dot, top - dot, width + 2 * dot, 5 * dot);
  pen.fillStyle = battle.colors[unit.side];
  pen.fillRect(left, top, (width * unit.health) / 100, 3 * dot);
  if (!named) return;
  pen.setLineDash([]);
  pen.font = `600 ${12 * dot}px system-ui, sans-serif`;
  pen.strokeStyle = INK;
  pen.lineWidth = 4 * dot;
  pen.strokeText(unit.name, unit.x, top - 5 * dot);
  pen.fillText(unit.name, unit.x, top - 5 * dot);
}

function draw() {
  if (!canvas.clientWidth) return; // as in print
  const stop = battle.stops[slider.value];
  const units = unitsAt(slider.valueAsNumber);
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const [x, y, zoom] = framing(stop, units);
  const dot = devicePixelRatio / zoom;
  pen.setTransform(zoom, 0, 0, zoom, canvas.width / 2 - x * zoom, canvas.height / 2 - y * zoom);
  Object.assign(pen, { imageSmoothingQuality: "high", lineJoin: "round", lineCap: "round", textAlign: "center" });
  pen.drawImage(byId("ground"), 0, 0, groundWidth, groundHeight);
  for (const [side, path] of stop.trails ?? []) stroke(path, battle.colors[side], dot, [5, 6]);
  for (const unit of units) {
    const [left, top, width, height, right, down] = battle.tiles[unit.tile];
    pen.drawImage(byId("tiles"), left, top, width, height, unit.x + right, unit.y + down, width, height);
  }
  for (const [side, ends] of stop.shots ?? []) arrow(ends, battle.colors[side], dot);
  for (const [color, ends] of stop.arrows ?? []) arrow(ends, color, dot);
  const named = Object.keys(stop.changes).length <= MOST_NAMED ? stop.changes : {};
  for (const unit of units.filter((each) => !each.wrecked)) tag(unit, unit.id in named, dot);
}

function paragraph(text, className) {
  return Object.assign(document.createElement("p"), { textContent: text, className });
}

function show(number) {
  slider.value = number;
  const stop = battle.stops[slider.value];
  const notes = (stop.notes ?? []).map((text) => paragraph(text, "remark"));
  const log = (stop.log ?? []).map(([text, detail]) => paragraph(text, detail ? "detail" : ""));
  byId("when").textContent = stop.when;
  byId("log").replaceChildren(...notes, ...log);
  byId("cursor").style.left = `${(100 * slider.value) / (last || 1)}%`;
  slider.setAttribute("aria-valuetext", stop.when);
  document.querySelectorAll(".chance").forEach((label, side) => (label.textContent = stop.chances[side]));
  draw();
}

function pause() {
  clearTimeout(timer);
  timer = 0;
  playButton.textContent = "Play";
}

function goTo(number) {
  pause();
  show(number);
}

function playFrom(number) {
  show(number);
  if (number >= last) return pause();
  const stop = battle.stops[number];
  playButton.textContent = "Pause";
  timer = setTimeout(playFrom, stop.notes ? 4000 : stop.shots ? 1800 : 700, number + 1);
}

function followThePointer(event) {
  const box = chart.getBoundingClientRect();
  if (event.buttons && !event.target.dataset.stop) goTo(Math.round(((event.clientX - box.left) / box.width) * last));
}

document.documentElement.classList.add("scripted");
closeUp.checked = innerWidth < 760;
closeUp.onchange = onresize = draw;
slider.oninput = () => goTo(slider.value);
byId("back").onclick = () => goTo(slider.valueAsNumber - 1);
byId("forward").onclick = () => goTo(slider.valueAsNumber + 1);
playButton.onclick = () => (timer ? pause() : playFrom(slider.valueAsNumber < last ? slider.valueAsNumber + 1 : 0));
chart.onpointerdown = chart.onpointermove = followThePointer;
for (const link of document.querySelectorAll("[data-stop]")) link.onclick = () => goTo(link.dataset.stop);
onload = () => show(slider.value);

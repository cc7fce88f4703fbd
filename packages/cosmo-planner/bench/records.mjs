// Holds the default forecast against public records of people's scores. Prints the table of docs/difficulty.md, and draws its picture.
import { readFileSync, writeFileSync } from 'node:fs';
import { calibrate, forecast } from '../dist/people.js';

const records = JSON.parse(readFileSync(new URL('../test/samples/real-scores.json', import.meta.url), 'utf8'));
const TITLES = {
  'flapmmo-february': 'FlapMMO',
  'floppy-gap-90': 'floppybird, gap 90',
  'floppy-gap-130': 'floppybird, gap 130',
  gym: 'Gymnasium',
};
const LAST_SCORE = 20;
const MOST_SCORES = 2000;
const COLOURS = { people: '#1f2933', newcomers: '#d9480f', calibrated: '#1c7ed6' };
const PANEL = { width: 190, height: 120, left: 40, top: 26, across: 250, down: 175 };

const reachedBy = (share, survival) => survival.findLastIndex((chance) => chance >= share);
const distance = (survival, people) =>
  Math.max(...people.map((share, score) => Math.abs((survival[score] ?? 0) - share)));

function panel(title, curves, index) {
  const { width, height, left, top, across, down } = PANEL;
  const point = (score, share) => [(width * score) / LAST_SCORE, height * (1 - share)].map((value) => value.toFixed(1));
  const lines = Object.entries(curves).map(([name, survival]) => {
    const points = Array.from({ length: LAST_SCORE + 1 }, (_, score) => point(score, survival[score] ?? 0));
    return `<polyline fill="none" stroke="${COLOURS[name]}" stroke-width="1.6" points="${points.join(' ')}"/>`;
  });
  const shares = [0, 0.5, 1].map((share) => {
    const [, y] = point(0, share);
    return `<path stroke="#dde3ea" d="M0 ${y}h${width}"/><text x="-5" y="${y}" dy="3" text-anchor="end">${100 * share}%</text>`;
  });
  const scores = [0, 5, 10, 15, 20].map(
    (score) => `<text x="${point(score, 0)[0]}" y="${height + 14}" text-anchor="middle">${score}</text>`,
  );
  const place = `translate(${left + across * (index % 2)} ${top + down * (index >> 1)})`;
  return `<g transform="${place}"><text y="-10" font-weight="bold">${title}</text>${[...shares, ...scores, ...lines].join('')}</g>`;
}

const panels = Object.entries(records).map(([name, { game, reached }], index) => {
  const people = reached.map((count) => count / reached[0]);
  const count = Math.min(MOST_SCORES, reached[0]);
  const scores = Array.from({ length: count }, (_, rank) => reachedBy((rank + 0.5) / count, people));
  const newcomers = forecast(game).survival;
  const calibrated = forecast(game, { audience: calibrate(game, scores) }).survival;
  const both = (share) => `${reachedBy(share, people)} and ${reachedBy(share, newcomers)}`;
  const distances = [newcomers, calibrated].map((survival) => distance(survival, people).toFixed(2));
  console.log(`| ${[TITLES[name], reached[0].toLocaleString('en'), both(0.5), both(0.1), ...distances].join(' | ')} |`);
  return panel(TITLES[name], { people, newcomers, calibrated }, index);
});
const legend = Object.entries(COLOURS).map(
  ([name, colour], index) => `<text x="${40 + 80 * index}" y="362" fill="${colour}" font-weight="bold">${name}</text>`,
);
writeFileSync(
  new URL('../images/records.svg', import.meta.url),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 500 372" width="700" font-family="sans-serif" font-size="10"><title>The share of attempts that reach each score</title><rect width="500" height="372" fill="#fff"/>${[...panels, ...legend].join('\n')}</svg>\n`,
);

import { describe, expect, it } from 'vitest';
import { compareTrace, explainTrace, MAX_FIT_ROWS, simulate } from '../src';
import { parseTrace } from '../src/traces';
import { inOpenSky } from './flights';

const trace = [
  { y: 200.5, bounce: true },
  { y: -3, bounce: false },
];

describe('parseTrace', () => {
  it.each([
    ['commas', 'y,bounce\n200.5,1\n-3,0\n'],
    ['no header, after a greeting', 'pygame 2.1.2 (SDL 2.26.5, Python 3.11.2)\nHello!\n200.5 True\n-3 False'],
    ["Lua's print", '200.5\ttrue\n-3\tnil\n'],
    ['a title and trailing separators', 'My run,,\n200.5,1,\n-3,0,'],
    ['a spreadsheet', '\uFEFFMy run;;\r\n;;\r\nFrame; Y ;Bounce\r\n1;200,5;TRUE\r\n2;\u22123;\r\n;;\r\n'],
    ['quoted decimal commas', '"y","bounce","note"\r"200,5","1","a, ""b"""\r"-3","0",""'],
    ['aligned columns and comments', '# run 1\n  y   bounce\n2.005e2  yes\n# pause\n   -3   no\n'],
    ['UTF-16', Buffer.from('\uFEFFy\tbounce\n200.5\t1.0\n-3\t0.0', 'utf16le')],
    ['JSON', JSON.stringify(trace)],
    ['JSON lines', trace.map((row) => JSON.stringify(row)).join('\n')],
    ['a value', { trace }],
    ['words among the rows', '200.5 1\nScore: 1\n3 lives\n7\n-3 0\nGame over 12'],
    ['a traceback', '200.5,1\n-3,0\n^CTraceback (most recent call last):\n  File "a.py", line 8, in <module>'],
    ["Chrome's prefix", 'game.js:7 y,bounce\ngame.js:42 200.5,true\ngame.js:9 Best: 4,1\ngame.js:142 -3,false'],
    ['a time and a prefix before spaces', '12:00:01.5 VM12:1 200.5 true\n12:00:01.516 VM12:1 -3 false'],
    ["Firefox's suffix", '200.5 true game.js:42:9\n-3 false game.js:42:9'],
    ["a logger's prefix", '2024-01-02 10:00:00,123 INFO 200.5;1\n2024-01-02 10:00:00,140 INFO -3;0'],
    ["Python's logging", 'INFO:root:200.5 True\nINFO:root:-3 False'],
    ["Unity's stack lines", '200.5 True\nUnityEngine.Debug:Log (object)\n\n-3 False\nUnityEngine.Debug:Log (object)'],
    ['a German spreadsheet', 'y;bounce\n200,5;WAHR\n-3;FALSCH'],
    ['a stray quote', 'y,bounce,note\n200.5,1,"a\n-3,0,"b" c'],
  ])('reads %s', (_, input) => expect(parseTrace(input).trace).toEqual(trace));

  it('counts the lines that it passes over', () => {
    expect(parseTrace('y,bounce\n200.5,1\n\n-3,0')).toEqual({ trace });
    expect(parseTrace('200.5,1\nScore: 1\n-3,0\nBye').notes).toEqual([
      'passed over 2 lines that hold no row, from line 2: "Score: 1"',
    ]);
  });

  it('takes columns by their number, and a word for a tap', () => {
    const options = { columns: { y: 2, bounce: '3' }, tap: 'jump' };
    expect(parseTrace('Ready\n600 200.5 JUMP\n596 -3 wait', options).trace).toEqual(trace);
    expect(() => parseTrace('1 5 wait', options)).toThrow('tap: expected a word that the log has');
  });

  it.each([
    ['far from where it ended', 30, 200],
    ['at another height', 30, 90],
    ['near where it ended', 15, 200],
  ])('tells lives apart that start %s', (_, frames, start) => {
    const life = (from, length) =>
      Array.from({ length }, (_, row) => ({ y: from + (row * (row - 12)) / 4, bounce: row === 0 }));
    const rows = [...life(200, frames), ...life(start, 31)];
    const read = parseTrace(rows.map(({ y, bounce }) => `${y},${bounce}`).join('\n'));
    expect(read).toEqual({ trace: life(start, 31), notes: [expect.stringContaining('holds 2 lives')] });
  });

  it('refuses too many rows', () =>
    expect(() => parseTrace('1,0\n'.repeat(MAX_FIT_ROWS + 1))).toThrow('at most 100000 rows'));

  it('maps columns, in JSON too, and turns a y that points up', () => {
    const options = { columns: { y: 'Height', bounce: 'flap', x: undefined }, yUp: 5 };
    const upright = { y: 0.1, velocity: -2, bounce: true };
    expect(parseTrace('y|height|flap|velocity|x\n0|4.9|1|2|', options)).toEqual({ trace: [upright] });
    const json = {
      trace: [{ Height: 4.9, flap: 1, velocity: 2 }],
      end: { Height: 1 / 3, status: 'crashed' },
      pipes: [],
    };
    expect(parseTrace(json, options)).toMatchObject({ trace: [upright], end: { y: 5 - 1 / 3 }, pipes: [] });
  });

  it.each([
    ['a second header', 'y,bounce\n9,0\ny,bounce\n200.5,1\n-3,0'],
    ['a frame that goes back', 'frame,y,bounce\n7,9,0\n0,200.5,1\n1,-3,0'],
    ['a run column', 'run,y,bounce\na,9,0\nb,200.5,1\nb,-3,0'],
  ])('tells runs apart by %s', (_, text) => {
    expect(parseTrace(text)).toEqual({ trace, notes: [expect.stringContaining('the longest is taken: run 2')] });
    expect(parseTrace(text, { run: 2 })).toEqual({ trace });
    expect(() => parseTrace(text, { run: 3 })).toThrow('at least 3 runs');
  });

  it.each([
    ['bird_y,score,bounce\n1,2,0', 'a column called "y", found the columns "bird_y", "score", "bounce"'],
    ['height;score;flap\n1,5;7;0', '"y" and one called "bounce", found the columns "height", "score", "flap"'],
    ['1,2,0\n3,4,1', 'found no header'],
    ['hello', 'neither a table nor JSON'],
    [' \n', 'empty text'],
    ['y,bounce\n', 'only a header'],
    ['y,Y,bounce\n1,2,0', 'one column called "y"'],
    ['1 0\n\nNaN 0\n2 1', 'line 3, y: expected a number, found "NaN"'],
    ['y;bounce\n1.5;0\n1,234;0', 'line 3, y: expected a number'],
    ['y,bounce\n1,0\n#N/A,0', 'line 3, y: expected a number, found "#N/A"'],
    ['y,bounce\n1,\n2,', 'an empty column'],
    ['y,bounce\n1,maybe', 'tap: expected true or false, or 1 or 0, in line 2'],
    ['1 wait\n2 jump', 'in line 1, found "wait"'],
    ['y,bounce\n200,1,0', 'line 2: expected 2 cells, found 3: if numbers have decimal commas'],
    ['frame,y,bounce\n1,5,0\n3,5,0', 'line 3: expected frame 2'],
    [{ trace, end: { y: 1, status: 'dead' } }, 'end.status: expected "flying" or "passed" or "crashed", found "dead"'],
  ])('refuses %j', (input, message) => expect(() => parseTrace(input)).toThrow(message));

  it('has no second run in JSON', () => expect(() => parseTrace(trace, { run: 2 })).toThrow('JSON holds one run'));
});

describe('a tolerance', () => {
  const cosmo = { y: 100, velocity: 0, gravity: 1 / 3, bouncePower: -7 };
  const game = inOpenSky({ cosmo, rules: { bounce: 'instant', ceiling: 'slide' } });
  const flown = simulate(game, [3, 12, 20], { trace: true }).trace.slice(0, 60);
  const rows = flown.map(({ y, bounce }) => ({ y: Number(y.toFixed(2)), bounce }));

  it('lets small differences pass, and no others', () => {
    expect(compareTrace(game, rows)).toMatchObject({ frame: 1 });
    expect(compareTrace(game, rows, { tolerance: 0.005 })).toBeNull();
    expect(compareTrace(game, rows.with(40, { y: rows[40].y + 0.02 }), { tolerance: 0.01 })).toMatchObject({
      frame: 40,
    });
    expect(() => compareTrace(game, rows, { tolerance: -1 })).toThrow('tolerance: expected');
  });

  it('holds for hints, which on request are the changes that get furthest', () => {
    const oneWrong = inOpenSky({ cosmo, rules: { ceiling: 'slide' } });
    expect(explainTrace(oneWrong, rows, { tolerance: 0.01 })).toEqual([{ rule: 'bounce', value: 'instant' }]);
    const twoWrong = inOpenSky({ cosmo, rules: {} });
    expect(explainTrace(twoWrong, rows, { tolerance: 0.01 })).toEqual([]);
    const { frame } = compareTrace(inOpenSky({ cosmo, rules: { bounce: 'instant' } }), rows, { tolerance: 0.01 });
    expect(explainTrace(twoWrong, rows, { tolerance: 0.01, furthest: true })).toEqual([
      { rule: 'bounce', value: 'instant', agreesUntil: frame },
    ]);
  });
});

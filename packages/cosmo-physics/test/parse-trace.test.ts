import { describe, expect, it } from 'vitest';
import { compareTrace, explainTrace, simulate } from '../src';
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
  ])('reads %s', (_, input) => expect(parseTrace(input)).toEqual({ trace }));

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
    expect(() => parseTrace(text)).toThrow('run: expected one run, or a choice of one, found 2, of which run 2 is');
    expect(parseTrace(text, { run: 2 })).toEqual({ trace });
    expect(() => parseTrace(text, { run: 3 })).toThrow('at least 3 runs');
  });

  it.each([
    ['bird_y,score,bounce\n1,2,0', 'a column called "y", found the columns "bird_y", "score", "bounce"'],
    ['height;flap\n1,5;0', '"y" and one called "bounce", found the columns "height", "flap"'],
    ['1,2,0\n3,4,1', 'found no header'],
    ['hello', 'neither a table nor JSON'],
    [' \n', 'empty text'],
    ['y,bounce\n', 'only a header'],
    ['y,Y,bounce\n1,2,0', 'one column called "y"'],
    ['y,bounce\n1,0\n\nGame over', 'line 4, y: expected a number, found "Game over"'],
    ['y;bounce\n1.5;0\n1,234;0', 'line 3, y: expected a number'],
    ['y,bounce\n1,0\n#N/A,0', 'line 3, y: expected a number, found "#N/A"'],
    ['y,bounce\n1,\n2,', 'an empty column'],
    ['y,bounce\n1,maybe', 'line 2, bounce: expected true or false'],
    ['y,bounce\n200,1,0', 'line 2: expected 2 cells, found 3: if numbers have decimal commas'],
    ['200 1\nGame over 12', 'line 2: expected 2 cells, found 3, in "Game over 12"'],
    ['frame,y,bounce\n1,5,0\n3,5,0', 'line 3: expected frame 2'],
    ['y,bounce,note\n1,0,"a\n2,0,b', 'line 2: expected a closing quote'],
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

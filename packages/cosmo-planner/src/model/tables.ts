/** In numbers. A block twice as large would come from the system each time, and be slower. */
const BLOCK = 8192;

let block = new Float64Array(0);

/** A table of zeros. Short ones are cut from a shared block, since allocating one takes as long as planning a pipe. */
export function newTable(length: number): Float64Array {
  if (length > BLOCK / 4) return new Float64Array(length);
  if (length > block.length) block = new Float64Array(BLOCK);
  const table = block.subarray(0, length);
  block = block.subarray(length);
  return table;
}

export function tableOf(numbers: readonly number[]): Float64Array {
  const table = newTable(numbers.length);
  table.set(numbers);
  return table;
}

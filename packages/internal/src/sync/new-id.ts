// `randomUUID` is missing from a page on plain HTTP, such as a club's own network.
declare const crypto: { getRandomValues(words: Uint32Array): Uint32Array };

const WORDS_PER_ID = 4;
// A call for each id would take a fifth of the time of a sync.
const IDS_PER_CALL = 32;

/** Gives a function that makes ids of 128 random bits. */
export function idMaker(): () => string {
  let words: number[] = [];
  return () => {
    if (words.length === 0) words = [...crypto.getRandomValues(new Uint32Array(WORDS_PER_ID * IDS_PER_CALL))];
    return words
      .splice(-WORDS_PER_ID)
      .map((word) => word.toString(36).padStart(7, '0'))
      .join('');
  };
}

import { isPlainObject, MAX_DATA_DEPTH, type Json } from '@games/internal';
import * as v from 'valibot';

/** How deep lists and objects may nest in a policy's options and in its memory. */
export const MAX_OPTIONS_DEPTH = MAX_DATA_DEPTH;

export const plainObject = v.custom<Readonly<Record<string, Json>>>(isPlainObject, 'an object');

export { parseTrace, type Trace, type TraceOptions } from './parse-trace';

export { renderEndlessSvg } from './endless';
export { type ForecastSvgOptions, renderForecastSvg } from './forecast';
export { renderSvg, type SvgOptions } from './level';

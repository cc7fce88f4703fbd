export { renderEndlessSvg } from './endless';
export { renderSvg, type SvgOptions } from './level';

// For hosts other than our shell, so it is a plain component and takes no `host`.
export { Widget as default } from '../widget/Widget';

export { openTable } from "./table-window";

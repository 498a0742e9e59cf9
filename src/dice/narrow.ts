/** Full-width forms as ASCII. NFKC would do that too, but it also reads `2²` as `22`. */
export function narrow(text: string): string {
  return text.replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
}

/** Spells out invisible characters, such as the one that makes `fdp.exe` read as `exe.pdf`. */
export function revealInvisible(text: string): string {
  return text.replace(
    /\p{Cf}/gu,
    (mark) => `<U+${mark.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}>`,
  );
}

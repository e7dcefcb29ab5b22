/** Spells a URL so that mail and chat programs do not make a link of it, or of one in its query. */
export function defang(url: string): string {
  return url.replace(/\bhttp(s?):\/\//gi, 'hxxp$1[://]').replaceAll('.', '[.]');
}

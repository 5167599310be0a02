/** Undoes what keyboards and word processors do to ASCII: wide letters, long dashes, odd and unseen spaces. */
export function toPlainText(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\p{Dash}ー]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

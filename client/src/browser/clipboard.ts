/** Copies a field's text, and says whether that worked. If not, the text is left selected. */
export async function copyField(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on plain HTTP has no `navigator.clipboard`.
    field.focus();
    field.select();
    return document.execCommand('copy');
  }
}

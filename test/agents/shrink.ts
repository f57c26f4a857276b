/** Drops ever smaller runs of the layout's entries, for as long as `stillDiffers` holds. */
export async function shrunk(layout, stillDiffers) {
  let { entries } = layout;
  for (let size = entries.length; size > 1;) {
    size = Math.ceil(size / 2);
    for (let start = 0; start < entries.length;) {
      const rest = entries.toSpliced(start, size);
      if (await stillDiffers({ ...layout, entries: rest })) entries = rest;
      else start += size;
    }
  }
  return { ...layout, entries };
}

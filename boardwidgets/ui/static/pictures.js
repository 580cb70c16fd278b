// Redraws a picture small and upright. A canvas holds only pixels, so a photograph's location is left behind.

const LONGEST_SIDE = 1280; // files/pictures.py refuses anything over these two
const LARGEST_PICTURE = 500_000;
const LARGEST_PNG = 200_000;
const ENOUGH_TO_NAME_ITS_KIND = 32;

export async function redrawn(file) {
  try {
    const canvas = onCanvas(await createImageBitmap(file));
    const written = (type, quality) => new Promise((resolve) => canvas.toBlob(resolve, type, quality));
    // A diagram or a screenshot is sharper as a PNG, and often smaller.
    let picture = file.type === "image/jpeg" ? null : await written("image/png");
    if (picture && picture.size <= LARGEST_PNG) return picture;
    for (const quality of [0.8, 0.5, 0.2]) {
      picture = await written("image/jpeg", quality);
      if (picture.size <= LARGEST_PICTURE) break;
    }
    return picture;
  } catch {
    return file.slice(0, ENOUGH_TO_NAME_ITS_KIND); // from which Python says what to do
  }
}

function onCanvas(bitmap) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white"; // or black lines on nothing would vanish from a dark page
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas;
}

// The browser decodes pictures for Python. platform/browser.py reads what is made here.
import { MOST_PIXELS } from "../generated/fixed";

const LONGEST_SIDE = 2800; // no letter needs more, and a phone has little memory

/** A picture as its sizes and its pixels; any other file as it is. */
export async function decoded(file: File): Promise<File> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await new Promise((resolve, reject) =>
      Object.assign(image, { onload: resolve, onerror: reject }),
    );
    const { naturalWidth: width, naturalHeight: height } = image;
    const parts = width * height > MOST_PIXELS ? [sizes(width, height)] : pixelsOf(image);
    return new File(parts, file.name);
  } catch {
    return file;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function pixelsOf(image: HTMLImageElement): BlobPart[] {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const width = Math.ceil(image.naturalWidth * scale);
  const height = Math.ceil(image.naturalHeight * scale);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return [sizes(width, height), pen.getImageData(0, 0, width, height).data];
}

function sizes(width: number, height: number): string {
  return `P7\n${width} ${height}\n`;
}

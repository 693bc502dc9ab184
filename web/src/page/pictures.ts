// The browser decodes pictures for Python. platform/browser.py reads what is made here.
import { MOST_PIXELS, MOST_SIDE } from "../generated/fixed";

// A phone's canvas holds no more. Any screenshot up to 5K stays as it is, to read as on a desktop.
const MOST_CANVAS_PIXELS = 4096 ** 2;

/** A picture as its sizes and its pixels; any other file as it is. */
export async function decoded(file: File): Promise<File> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await new Promise((resolve, reject) =>
      Object.assign(image, { onload: resolve, onerror: reject }),
    );
    const { naturalWidth: width, naturalHeight: height } = image;
    const isTooLarge = width * height > MOST_PIXELS || Math.max(width, height) > MOST_SIDE;
    const parts = isTooLarge ? [sizes(width, height)] : pixelsOf(image);
    return new File(parts, file.name);
  } catch {
    return file;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function pixelsOf(image: HTMLImageElement): BlobPart[] {
  const scale = image.naturalWidth * image.naturalHeight > MOST_CANVAS_PIXELS ? 0.5 : 1;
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

// Formats that hold no program. Each must end where it says, so that nothing rides behind it.
import type { Buffer } from 'node:buffer';

const has = (bytes: Buffer, at: number, text: string): boolean =>
  at >= 0 && bytes.toString('latin1', at, at + text.length) === text;

const endsWith = (bytes: Buffer, text: string): boolean =>
  has(bytes, bytes.length - text.length, text);

/** Whether records that each start with their length, less `frame`, fill the bytes from `start`. */
function isFilled(bytes: Buffer, start: number, frame: number): boolean {
  let at = start;
  while (at + 8 <= bytes.length) at += Math.max(8, bytes.readUInt32BE(at) + frame);
  return at === bytes.length;
}

/** Whether the last of the parts that a directory of 16-byte rows lists ends the bytes. */
function isListed(bytes: Buffer, start: number, rows: number, endOf: (at: number) => number) {
  if (start + 16 * rows > bytes.length) return false;
  let end = 0;
  for (let row = 0; row < rows; row++) end = Math.max(end, endOf(start + 16 * row));
  return end <= bytes.length && bytes.length - end < 4;
}

const isRiff = (bytes: Buffer, form: string): boolean =>
  has(bytes, 0, 'RIFF') && has(bytes, 8, form) && bytes.readUInt32LE(4) + 8 === bytes.length;

/** Whether a JPEG's segments lead to its picture. */
function reachesScan(bytes: Buffer): boolean {
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at] === 0xff && bytes[at + 1] !== 0xda)
    at += bytes[at + 1] === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  return has(bytes, at, '\xff\xda');
}

/** Whether a GIF's frames and extensions fill it, up to its closing byte. */
function isFramed(bytes: Buffer): boolean {
  const palette = (flags = 0) => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + palette(bytes[10]);
  while (has(bytes, at, '!') || has(bytes, at, ',')) {
    at += has(bytes, at, '!') ? 2 : 11 + palette(bytes[at + 9]);
    while (bytes[at]) at += 1 + (bytes[at] ?? 0);
    at += 1;
  }
  return at === bytes.length - 1;
}

/** What an interpreter or an archiver finds wherever it stands in a file. */
const PROGRAM_SIGNS = ['<script', '<?php', '#!/bin/', '#!/usr/', 'pk\x03\x04', '\x7felf\x02\x01'];

function holdsProgram(bytes: Buffer): boolean {
  const text = bytes.toString('latin1').toLowerCase();
  return PROGRAM_SIGNS.some((sign) => text.includes(sign));
}

const FORMATS: Record<string, (bytes: Buffer) => boolean> = {
  'PNG image': (b) =>
    has(b, 0, '\x89PNG\r\n\x1a\n') && isFilled(b, 8, 12) && endsWith(b, 'IEND\xaeB`\x82'),
  'JPEG image': (b) => has(b, 0, '\xff\xd8\xff') && reachesScan(b) && endsWith(b, '\xff\xd9'),
  'GIF image': (b) =>
    (has(b, 0, 'GIF87a') || has(b, 0, 'GIF89a')) && isFramed(b) && endsWith(b, '\0;'),
  'WebP image': (b) => isRiff(b, 'WEBP'),
  'BMP image': (b) =>
    has(b, 0, 'BM') && b.readUInt32LE(2) === b.length && b.readUInt32LE(14) <= 124,
  icon: (b) =>
    has(b, 0, '\0\0\x01\0') &&
    isListed(b, 6, b.readUInt16LE(4), (at) => b.readUInt32LE(at + 8) + b.readUInt32LE(at + 12)),
  'AVIF image': (b) => has(b, 4, 'ftypavi') && isFilled(b, 0, 0),
  'MP4 media': (b) => has(b, 4, 'ftyp') && isFilled(b, 0, 0),
  'WAV audio': (b) => isRiff(b, 'WAVE'),
  'WOFF font': (b) => (has(b, 0, 'wOFF') || has(b, 0, 'wOF2')) && b.readUInt32BE(8) === b.length,
  font: (b) =>
    (has(b, 0, '\0\x01\0\0') || has(b, 0, 'OTTO')) &&
    isListed(b, 12, b.readUInt16BE(4), (at) => b.readUInt32BE(at + 8) + b.readUInt32BE(at + 12)),
};

/** Less than this is as cheap to read as to name. */
const LEAST_BYTES = 96;

/** The name of the inert format that all of the bytes are in, if any. */
export const inertFormatOf = (bytes: Buffer): string | undefined =>
  bytes.length < LEAST_BYTES || holdsProgram(bytes)
    ? undefined
    : Object.entries(FORMATS).find(([, fits]) => fits(bytes))?.[0];

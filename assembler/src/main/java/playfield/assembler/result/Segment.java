package playfield.assembler.result;

/** Bytes that are loaded at consecutive addresses. */
public record Segment(int address, Bytes bytes) {}

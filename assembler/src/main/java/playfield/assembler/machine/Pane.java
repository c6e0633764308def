package playfield.assembler.machine;

import playfield.assembler.source.Span;

/**
 * Sections that one switch shows together, or a family of such on consecutive Banks.
 *
 * @param window its place in {@link Banking#windows()}
 * @param members 1 unless it is a family
 * @param pinned the named state that it lies in, or {@link Window#NO_STATE} if it is given a Bank
 */
public record Pane(String name, int window, boolean isFamily, int members, int pinned, Span span) {}

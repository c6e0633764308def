package playfield.assembler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.cpu.OperandShape;
import playfield.assembler.result.Bytes;
import playfield.assembler.source.Span;

/**
 * One step of a Section or a macro body. A body is a flat list in which conditionals are jumps, so that no depth of
 * nesting makes a pass recurse.
 */
public sealed interface Statement {
    record Label(Definition definition) implements Statement {}

    /**
     * An instruction or a macro use.
     *
     * @param wordEnd where its first word ends
     * @param mnemonic the instruction of that name, if there is one
     * @param macro the name to look up, unless it can only be the instruction
     * @param only the operand, if there is exactly one, which saves most lines a list
     * @param several the operands, unless there is exactly one
     * @param alternatives what {@code .alt} lets it become, or null
     */
    record Operation(
            Span span,
            int wordEnd,
            @Nullable Mnemonic mnemonic,
            Expr.@Nullable Name macro,
            OperandShape shape,
            @Nullable Expr only,
            List<Expr> several,
            @Nullable Mark mark,
            @Nullable List<Mnemonic> alternatives)
            implements Statement {
        public List<Expr> operands() {
            return only == null ? several : List.of(only);
        }

        public Span word() {
            return span.file().span(span.start(), wordEnd);
        }
    }

    /** {@code .byte} or {@code .word}. */
    record Data(
            Span span,
            boolean words,
            List<Expr> items,
            @Nullable Mark mark) implements Statement {}

    /** Bytes that the text alone decides. */
    record Payload(Span span, Bytes bytes) implements Statement {}

    record Reserve(Span span, Expr size) implements Statement {}

    record Dispatch(Span span, List<Expr> targets) implements Statement {}

    record Transition(Span span, Span phase) implements Statement {}

    /**
     * Opens a {@code .with}. Its statement follows, and then an {@link EndWith}.
     *
     * @param state the name after {@code =}, or null
     */
    record With(
            Span span, Expr subject, boolean byX, @Nullable Span state) implements Statement {}

    record EndWith() implements Statement {}

    record Release(String holder) implements Statement {}

    /** The bytes of a Slot. */
    record Cell(Span span) implements Statement {}

    /** Goes to the statement at {@code otherwise} if its condition is zero. */
    record If(Expr condition, int otherwise) implements Statement {}

    record Skip(int to) implements Statement {}

    /** Goes to the first case that fits a pack; {@code end} is the statement after them all. */
    record Match(Span span, Expr pack, List<Case> cases, int end) implements Statement {}

    record Case(Parameters pattern, int first) {}

    /** The {@code .own} or {@code .root} over a statement. */
    record Mark(boolean root, Span span, List<Expr.Name> followers, String holder) {}
}

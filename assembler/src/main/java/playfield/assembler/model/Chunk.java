package playfield.assembler.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Flow;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.cpu.OperandShape;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.source.Span;

/**
 * One statement of the expanded program. Its place in {@link Program} is its <em>point</em>.
 *
 * @param mnemonic null unless it is an instruction
 * @param operand the first of the {@link #terms}; broken where there is none
 * @param operandSection the Section that the operand lies in, or -1
 */
public record Chunk(
        Kind kind,
        int section,
        Span span,
        @Nullable MacroUse expansion,
        @Nullable Mnemonic mnemonic,
        OperandShape shape,
        Term operand,
        int operandSection,
        Details details) {

    /**
     * What a plain instruction lacks, kept apart so that its Chunk is small.
     *
     * @param items the terms of anything but an instruction
     */
    public record Details(
            List<Term> items,
            @Nullable Claim claim,
            @Nullable List<Mnemonic> alternatives) {
        public static final Details NONE = new Details(List.of(), null, null);

        public static Details of(List<Term> items, @Nullable Claim claim, @Nullable List<Mnemonic> alternatives) {
            return claim == null && alternatives == null && items.isEmpty()
                    ? NONE
                    : new Details(items, claim, alternatives);
        }
    }

    public enum Kind {
        INSTRUCTION,
        DISPATCH,
        BYTES,
        WORDS,
        RESERVATION,
        /** Ends every Section and takes no memory, so that a label after the last statement has a point too. */
        END
    }

    public static Chunk instruction(
            int section,
            Span span,
            @Nullable MacroUse expansion,
            Mnemonic mnemonic,
            OperandShape shape,
            Term operand,
            Details details) {
        return new Chunk(
                Kind.INSTRUCTION, section, span, expansion, mnemonic, shape, operand, operand.section(), details);
    }

    /** Anything but an instruction. */
    public static Chunk of(
            Kind kind, int section, Span span, @Nullable MacroUse expansion, List<Term> items, @Nullable Claim claim) {
        Term first = items.isEmpty() ? Term.Broken.TERM : items.get(0);
        return new Chunk(
                kind,
                section,
                span,
                expansion,
                null,
                OperandShape.NONE,
                first,
                first.section(),
                Details.of(items, claim, null));
    }

    /** An instruction's operand, a data statement's items, a reservation's size, or a dispatch's targets. */
    public List<Term> terms() {
        return shape == OperandShape.NONE ? details.items : List.of(operand);
    }

    public @Nullable Claim claim() {
        return details.claim;
    }

    /** What {@code .alt} lets an instruction become, or null. */
    public @Nullable List<Mnemonic> alternatives() {
        return details.alternatives;
    }

    public boolean isCode() {
        return kind == Kind.INSTRUCTION || kind == Kind.DISPATCH;
    }

    public boolean emitsBytes() {
        return kind != Kind.RESERVATION && kind != Kind.END;
    }

    public Flow flow() {
        return mnemonic != null ? mnemonic.flow() : kind == Kind.DISPATCH ? Flow.JUMP : Flow.NEXT;
    }

    /** Whether it is a branch, a jump or a call that goes straight to its operand. */
    public boolean goesToOperand() {
        return mnemonic != null && mnemonic.flow().goesToOperand() && shape == OperandShape.DIRECT;
    }

    public boolean jumpsThroughPointer() {
        return mnemonic != null && mnemonic.flow() == Flow.JUMP && shape.isIndirect();
    }

    /** Whether {@code .root} says that the pointer of its jump holds an address of the machine's, or of a Root. */
    public boolean jumpsToRoot() {
        return details.claim != null && details.claim.isRoot() && jumpsThroughPointer();
    }

    /** Whether it stores into the memory that its operand names. */
    public boolean writesOperand() {
        return mnemonic != null && mnemonic.access().writes() && !shape.isIndirect();
    }

    /** Whether the addresses that it names become values, and so may end up anywhere. */
    public boolean takesAddresses() {
        return kind == Kind.BYTES || kind == Kind.WORDS || shape == OperandShape.IMMEDIATE;
    }

    /** The statement as it stands in its Section. */
    public Span outermostSpan() {
        return expansion == null ? span : expansion.outermost().use();
    }

    public Findings.Draft report(Findings findings, Code code, String message) {
        return MacroUse.explain(findings.report(code, span, message), expansion);
    }
}

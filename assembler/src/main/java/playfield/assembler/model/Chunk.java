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
 * @param terms an instruction's operand, a data statement's items, a reservation's size, or a dispatch's targets
 * @param named the positions whose addresses the terms depend on
 * @param alternatives what {@code .alt} lets an instruction become, or null
 * @param operand the first of the terms, which most passes ask for; broken where there is none
 */
public record Chunk(
        Kind kind,
        int section,
        Span span,
        @Nullable MacroUse expansion,
        @Nullable Mnemonic mnemonic,
        OperandShape shape,
        List<Term> terms,
        List<Term.Address> named,
        @Nullable Claim claim,
        @Nullable List<Mnemonic> alternatives,
        Term operand) {
    public Chunk(
            Kind kind,
            int section,
            Span span,
            @Nullable MacroUse expansion,
            @Nullable Mnemonic mnemonic,
            OperandShape shape,
            List<Term> terms,
            List<Term.Address> named,
            @Nullable Claim claim,
            @Nullable List<Mnemonic> alternatives) {
        this(
                kind,
                section,
                span,
                expansion,
                mnemonic,
                shape,
                terms,
                named,
                claim,
                alternatives,
                terms.isEmpty() ? Term.Broken.TERM : terms.get(0));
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
        return claim != null && claim.isRoot() && jumpsThroughPointer();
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

package playfield.assembler.view;

import static java.util.Objects.requireNonNull;

import java.util.OptionalInt;
import playfield.assembler.cpu.Cycles;
import playfield.assembler.cpu.Mode;
import playfield.assembler.cpu.Opcode;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Evaluator;
import playfield.assembler.model.Program;
import playfield.assembler.model.Term;
import playfield.assembler.patch.Image;
import playfield.assembler.phase.Residence;
import playfield.assembler.place.Addresses;
import playfield.assembler.prune.Pruning;
import playfield.assembler.size.Rewrite;
import playfield.assembler.size.Sizes;
import playfield.assembler.storage.Packed;
import playfield.assembler.trace.Trace;

/** What each pass gave. */
public record Passes(
        Program program,
        Pruning pruning,
        Sizes sizes,
        Trace trace,
        Residence residence,
        Addresses addresses,
        Image image,
        Packed packed) {
    /** The address of the entry Label, if there is one and it is placed. */
    public OptionalInt entry() {
        return entry(program.phasing().first());
    }

    OptionalInt entry(int phase) {
        Term.Address entry = program.links().entries().get(phase);
        long address = entry == null ? Evaluator.UNKNOWN : addresses.value(entry);
        return address == Evaluator.UNKNOWN ? OptionalInt.empty() : OptionalInt.of((int) address);
    }

    /** What a placed statement costs. */
    public Cycles cycles(int point) {
        Chunk chunk = program.chunk(point);
        int address = addresses.ofPoint(point);
        Opcode opcode = sizes.opcode(point);
        Rewrite rewrite = sizes.rewrite(point);
        if (rewrite != null) {
            return rewrite.cycles();
        } else if (chunk.kind() == Chunk.Kind.DISPATCH) {
            return program.cpu().dispatch(chunk.terms().size()).cycles(address);
        } else if (opcode == null) {
            return Cycles.NONE;
        }
        return sizes.isLong(point)
                ? program.cpu().longJumpCycles(requireNonNull(chunk.mnemonic()), address)
                : program.cpu().cycles(opcode, address, operand(point, opcode));
    }

    /** The value or address that an instruction names. */
    int operand(int point, Opcode opcode) {
        long value = addresses.value(program.chunk(point).operand());
        return (int) value & (opcode.mode() == Mode.IMMEDIATE ? 0xFF : 0xFFFF);
    }
}

package playfield.workspace.imported;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import playfield.assembler.cpu.Cpus;
import playfield.assembler.cpu.Cycles;
import playfield.assembler.cpu.Disassembler;
import playfield.assembler.cpu.Flow;
import playfield.assembler.cpu.Instruction;
import playfield.assembler.cpu.Opcode;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Location;
import playfield.assembler.result.SectionInfo;

/**
 * A piece with its bytes read.
 *
 * @param instructions none for data
 */
record Decoded(Piece piece, Bytes bytes, List<Instruction> instructions) {
    /** Pieces in the order of loading, with reservations first. Those of one line are joined, and none overlaps another. */
    static List<Decoded> of(List<Piece> pieces, Image image) {
        List<Piece> joined = new ArrayList<>();
        pieces.stream()
                .filter(piece -> fits(piece, image))
                .sorted(Comparator.comparingInt(Piece::segment).thenComparingInt(Piece::stored))
                .forEachOrdered(piece -> {
                    Piece last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
                    if (last == null || last.segment() != piece.segment()) {
                        joined.add(piece);
                    } else if (last.runsInto(piece)) {
                        joined.set(joined.size() - 1, last.resized(last.size() + piece.size()));
                    } else if (last.stored() + last.size() <= piece.stored()) {
                        joined.add(piece);
                    }
                });
        return joined.stream().map(piece -> decode(piece, image)).toList();
    }

    private static boolean fits(Piece piece, Image image) {
        return piece.size() > 0
                && piece.address() >= 0
                && piece.size() <= Target.MEMORY_SIZE - piece.address()
                && (piece.segment() == Piece.RESERVED
                        || image.range(piece.segment()).contains(piece.stored() + piece.size() - 1));
    }

    private static Decoded decode(Piece piece, Image image) {
        if (piece.segment() == Piece.RESERVED) {
            return new Decoded(piece, Bytes.NONE, List.of());
        }
        Bytes bytes = image.bytes(piece.segment(), piece.stored(), piece.size());
        int start = piece.address();
        List<Instruction> code = piece.mayBeCode()
                ? Disassembler.range(
                        Cpus.MOS_6502X,
                        at -> at >= start && at - start < bytes.size() ? bytes.get(at - start) : 0,
                        start,
                        bytes.size())
                : List.of();
        return new Decoded(piece, bytes, code);
    }

    boolean isCode() {
        return !instructions.isEmpty();
    }

    /** Whether the code never goes on into what follows it. */
    boolean endsFlow() {
        Flow flow = isCode() ? flowOf(instructions.get(instructions.size() - 1)) : Flow.NEXT;
        return flow == Flow.JUMP || flow == Flow.RETURN;
    }

    /** The addresses that its instructions of some kinds name. */
    Stream<Integer> targets(Predicate<Flow> kinds) {
        return instructions.stream().filter(one -> kinds.test(flowOf(one))).map(Instruction::operand);
    }

    Emitted in(SectionInfo section) {
        Emitted.Form form =
                isCode() ? Emitted.Form.INSTRUCTION : bytes.size() > 0 ? Emitted.Form.DATA : Emitted.Form.RESERVATION;
        Opcode first = isCode() ? instructions.get(0).opcode() : null;
        Cycles cycles = instructions.stream()
                .map(Instruction::cycles)
                .reduce(Cycles::plus)
                .orElse(Cycles.NONE);
        return new Emitted(
                new Location(piece.address(), Location.NO_BANK, section.phases().first()),
                piece.size(),
                bytes,
                piece.span(),
                piece.expansion(),
                section,
                first != null ? first.mnemonic().name() : bytes.size() > 0 ? ".byte" : ".res",
                form,
                cycles,
                instructions,
                instructions.size() == 1 ? targets(Flow::goesToOperand).toList() : List.of(),
                cycles.conditional() ? instructions.get(0).operand() - piece.address() - piece.size() : 0);
    }

    private static Flow flowOf(Instruction instruction) {
        Opcode opcode = instruction.opcode();
        return opcode == null ? Flow.STOP : opcode.mnemonic().flow();
    }
}

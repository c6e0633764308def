package playfield.assembler.view;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Cycles;
import playfield.assembler.cpu.Disassembler;
import playfield.assembler.cpu.Flow;
import playfield.assembler.cpu.Instruction;
import playfield.assembler.cpu.Mode;
import playfield.assembler.cpu.Opcode;
import playfield.assembler.machine.Target;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Links;
import playfield.assembler.model.Term;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.size.Rewrite;

/** Tells what one placed statement came to. */
final class Describer {
    private final Passes passes;
    private final Cpu cpu;

    Describer(Passes passes) {
        this.passes = passes;
        this.cpu = passes.program().cpu();
    }

    Emitted describe(int point, SectionInfo section) {
        Chunk chunk = passes.program().chunk(point);
        int address = passes.addresses().ofPoint(point);
        int offset = passes.sizes().offset(point);
        int size = passes.sizes().size(point);
        Bytes bytes = chunk.emitsBytes()
                ? passes.image().slice(passes.program().section(section.index()), offset, offset + size)
                : Bytes.NONE;
        List<Integer> targets = targets(chunk);
        Opcode opcode = passes.sizes().opcode(point);
        List<Instruction> instructions = List.of();
        Cycles cycles = passes.cycles(point);
        int distance = 0;
        Rewrite rewrite = passes.sizes().rewrite(point);
        Links.Slot slot = passes.program().isCell(chunk.section())
                ? passes.program().links().slots().get(chunk.section())
                : null;
        if (slot != null && slot.isVector()) {
            Instruction jump = disassemble(bytes, address, size).get(0);
            List<Integer> fillings = passes.program().mentions().at(point).stream()
                    .map(named -> (int) passes.addresses().value(named))
                    .toList();
            return new Emitted(
                    passes.addresses().location(point),
                    size,
                    bytes,
                    chunk.span(),
                    null,
                    section,
                    "jmp",
                    Emitted.Form.INSTRUCTION,
                    jump.cycles(),
                    List.of(jump),
                    fillings,
                    0);
        } else if (chunk.kind() == Chunk.Kind.DISPATCH) {
            instructions = disassemble(
                    bytes, address, cpu.dispatch(chunk.terms().size()).codeSize());
        } else if (rewrite != null || passes.sizes().isLong(point)) {
            instructions = disassemble(bytes, address, size);
        } else if (opcode != null) {
            int operand = passes.operand(point, opcode);
            instructions = List.of(new Instruction(address, opcode.code(), opcode, operand, cycles));
        }
        if (opcode != null && opcode.mode() == Mode.RELATIVE && !targets.isEmpty()) {
            distance = targets.get(0) - address - opcode.size();
        }
        return new Emitted(
                passes.addresses().location(point),
                size,
                bytes,
                chunk.span(),
                chunk.expansion(),
                section,
                word(chunk),
                rewrite != null ? rewrite.form() : form(point, chunk),
                cycles,
                instructions,
                targets,
                distance);
    }

    private List<Instruction> disassemble(Bytes bytes, int address, int size) {
        return Disassembler.range(
                cpu, at -> at >= address && at - address < size ? bytes.get(at - address) : 0, address, size);
    }

    private List<Integer> targets(Chunk chunk) {
        List<Integer> targets = new ArrayList<>(0);
        if (chunk.goesToOperand() || chunk.kind() == Chunk.Kind.DISPATCH) {
            for (Term term : chunk.terms()) {
                long target = passes.addresses().value(term);
                if (target >= 0 && target < Target.MEMORY_SIZE) {
                    targets.add((int) target);
                }
            }
        } else if (chunk.jumpsThroughPointer() || chunk.flow() == Flow.RETURN) {
            for (int point : passes.trace().followedBy(chunk.section())) {
                if (passes.addresses().ofPoint(point) >= 0) {
                    targets.add(passes.addresses().ofPoint(point));
                }
            }
        }
        return targets;
    }

    private static String word(Chunk chunk) {
        return switch (chunk.kind()) {
            case INSTRUCTION -> requireNonNull(chunk.mnemonic()).name();
            case DISPATCH -> ".dispatch";
            case BYTES -> ".byte";
            case WORDS -> ".word";
            case RESERVATION, END -> ".res";
        };
    }

    private Emitted.Form form(int point, Chunk chunk) {
        return switch (chunk.kind()) {
            case DISPATCH -> Emitted.Form.DISPATCH;
            case BYTES, WORDS -> Emitted.Form.DATA;
            case RESERVATION, END -> Emitted.Form.RESERVATION;
            case INSTRUCTION -> {
                boolean isLong = passes.sizes().isLong(point);
                if (requireNonNull(chunk.mnemonic()).shortForm() == null) {
                    yield Emitted.Form.INSTRUCTION;
                } else if (chunk.flow() == Flow.BRANCH) {
                    yield isLong ? Emitted.Form.JCC_LONG : Emitted.Form.JCC_SHORT;
                }
                yield isLong ? Emitted.Form.CERTAIN_LONG : Emitted.Form.CERTAIN_SHORT;
            }
        };
    }
}

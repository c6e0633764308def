package playfield.workspace.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Disassembler;
import playfield.assembler.cpu.Instruction;
import playfield.assembler.source.Notation;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Video;
import playfield.workspace.debug.BusCycle;
import playfield.workspace.debug.Debugger;
import playfield.workspace.history.BusRole;
import playfield.workspace.history.Executed;
import playfield.workspace.history.Mapping;

/**
 * One step of a machine, kept for showing.
 *
 * @param moment the moment just before it
 * @param beam where the beam was as it began
 * @param instruction as it ran, whatever memory holds now; empty for an interrupt's entry or a trap
 * @param interrupt the interrupt that it entered, or nothing
 * @param data the byte that it was about
 * @param registers the values that it left, in the order of {@link Machine#registers}
 */
public record PastStep(
        long moment,
        long cycle,
        Optional<Video.Beam> beam,
        int address,
        Mapping mapping,
        Optional<Instruction> instruction,
        String interrupt,
        int cycles,
        Optional<BusCycle.Access> data,
        List<Integer> registers) {

    static PastStep of(Executed step, Cpu cpu) {
        Machine machine = step.machine();
        Optional<Instruction> instruction = step.interrupt() != null || step.isTrap()
                ? Optional.empty()
                : Optional.of(Disassembler.at(cpu, address -> fetched(step, address), step.address()));
        return new PastStep(
                step.moment(),
                step.startCycle(),
                machine.video().map(video -> before(video, (int) (step.endCycle() - step.startCycle()))),
                step.address(),
                step.mapping(),
                instruction,
                Objects.requireNonNullElse(step.interrupt(), ""),
                step.accesses(),
                dataOf(step),
                machine.registers().stream()
                        .map(register -> machine.register(register.name()))
                        .toList());
    }

    /** The step that a paused machine would take next. */
    public static Optional<PastStep> next(Debugger debugger) {
        List<PastStep> steps = new ArrayList<>();
        debugger.history().past().foresee(step -> steps.add(of(step, debugger.cpu())), step -> false);
        return steps.stream().findFirst();
    }

    /** The instruction as source, or what happened in place of one. */
    public String text(Labels labels) {
        return instruction
                .map(labels.under(mapping)::text)
                .orElse(
                        interrupt.isEmpty()
                                ? "(done by the emulator)"
                                : interrupt.toUpperCase(Locale.ROOT) + " interrupt");
    }

    /** What it read or wrote, such as {@code $41 to ticks+1}; may be empty. */
    public String effect(Labels labels) {
        return data.map(access -> Notation.hex(access.value(), 2)
                        + (access.isWrite() ? " to " : " from ")
                        + labels.under(mapping)
                                .usedBy(address, access.address(), access.isWrite())
                                .orElse(Notation.address(access.address())))
                .orElse("");
    }

    private static int fetched(Executed step, int address) {
        for (int access = 0; access < step.accesses(); access++) {
            if (step.addressOf(access) == address && !step.isWrite(access)) {
                return step.valueOf(access);
            }
        }
        return step.machine().peek(address);
    }

    private static Optional<BusCycle.Access> dataOf(Executed step) {
        int last = step.accesses() - 1;
        return last >= 0 && step.roleOf(last) == BusRole.DATA
                ? Optional.of(
                        new BusCycle.Access(step.addressOf(last), step.valueOf(last), step.isWrite(last), BusRole.DATA))
                : Optional.empty();
    }

    private static Video.Beam before(Video video, int cycles) {
        int width = video.cyclesPerLine();
        Video.Beam now = video.beam();
        int inFrame = Math.floorMod(now.line() * width + now.cycle() - cycles, video.linesPerFrame() * width);
        return new Video.Beam(inFrame / width, inFrame % width);
    }
}

package playfield.workspace.debug;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Phases;
import playfield.assembler.result.SectionInfo;
import playfield.workspace.history.CallStack;
import playfield.workspace.history.Executed;
import playfield.workspace.history.Mapping;

/** Where a program is in the changing of its Phases. */
public final class Transitions {
    private final SourceMap source;
    private final List<Phases.Info> phases;
    private final BitSet entries = new BitSet();

    public Transitions(SourceMap source) {
        this.source = source;
        phases = source.program()
                .map(Build::phases)
                .filter(all -> all.currentPhaseAddress().isPresent())
                .map(Phases::all)
                .orElse(List.of());
        phases.forEach(phase -> phase.entry().ifPresent(entries::set));
    }

    /** Whether a Section is of the code that the assembler adds, to start a program and to change its Phase. */
    public static boolean isRunTime(SectionInfo section) {
        return section.module().startsWith("nga.");
    }

    /** Whether a step ended a Transition, by coming to the new Phase's entry. */
    public boolean arrives(Executed step) {
        int pc = step.machine().pc();
        return entries.get(pc)
                && step.interrupt() == null
                && phases.get(source.overlays().phaseOf(step.mapping())).entry().orElse(-1) == pc
                && isRunTime(step.address(), step.mapping());
    }

    /** Whether the code at an address is loading a Phase, or has been called to. The old Phase is then on its way out. */
    public boolean isUnderWay(int address, Mapping mapping, CallStack calls) {
        return !phases.isEmpty()
                && (isRunTime(address, mapping)
                        || calls.frames().stream().anyMatch(frame -> isLoader(frame.from(), frame.mapping())));
    }

    private boolean isRunTime(int address, Mapping mapping) {
        return sectionAt(address, mapping).filter(Transitions::isRunTime).isPresent();
    }

    private boolean isLoader(int address, Mapping mapping) {
        return sectionAt(address, mapping)
                .filter(section -> section.module().equals("nga.transition"))
                .isPresent();
    }

    private Optional<SectionInfo> sectionAt(int address, Mapping mapping) {
        return source.under(mapping).codeAt(address).map(Emitted::section);
    }
}

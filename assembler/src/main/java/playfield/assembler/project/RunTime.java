package playfield.assembler.project;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Container;
import playfield.assembler.machine.Target;
import playfield.assembler.machine.Window;

/** The Modules that the assembler adds to a program: those that start it, fill its Banks and change its Phase. */
public final class RunTime {
    /** Their folder in the library. */
    public static final String FOLDER = "nga/";

    public static final String BOOT = "nga.boot";
    public static final String LOAD = "nga.load";

    private RunTime() {}

    /** Whether the program starts by loading its first Phase from storage, as on a cartridge with Banks. */
    public static boolean hasColdStart(Target target) {
        return target.container() == Container.CAR && target.banking().storage().exists();
    }

    static List<ModuleSource> modules(Target target, Phasing phasing, Loader loader, Findings findings) {
        List<String> names = names(target, phasing);
        if (!names.isEmpty() && !target.cpu().hasDispatch()) {
            findings.report(
                    Code.UNSUPPORTED,
                    null,
                    "Transitions, diskettes and cartridges need a processor of the 6502 family");
            return List.of();
        }
        return names.stream()
                .map(name -> new ModuleSource(
                        name,
                        requireNonNull(loader.inLibrary(name.replace('.', '/') + ".asm", null)),
                        null,
                        phasing.all()))
                .toList();
    }

    private static List<String> names(Target target, Phasing phasing) {
        Banking banking = target.banking();
        Container container = target.container();
        List<String> names = new ArrayList<>();
        if (phasing.hasEdges() || hasColdStart(target)) {
            names.add("nga.phase");
            if (banking.storage().exists()) {
                names.addAll(List.of("nga.transition", "nga.copy"));
            }
        }
        boolean fillsBanks = (phasing.hasEdges() && banking.storage().isBanked())
                || banking.panes().stream().anyMatch(pane -> pane.pinned() == Window.NO_STATE);
        if (container == Container.XEX && fillsBanks) {
            names.add(LOAD);
        }
        boolean isRebased = !phasing.get(phasing.first())
                .bases()
                .equals(banking.windows().stream().map(Window::base).toList());
        if (container == Container.ATR || container == Container.CAR || (container == Container.XEX && isRebased)) {
            names.add("nga.start");
        }
        if (container == Container.ATR) {
            names.add(BOOT);
        } else if (container == Container.CAR) {
            names.add("nga.cartridge");
        }
        return names;
    }
}

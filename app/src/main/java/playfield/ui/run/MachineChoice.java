package playfield.ui.run;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.StringProperty;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.processor.Processors;
import playfield.emulator.tv.VideoStandard;
import playfield.settings.Store;
import playfield.ui.frame.Stored;
import playfield.workspace.launch.Hardware;
import playfield.workspace.launch.MachineKind;

/** The hardware that the user has chosen. The machine and the CPU belong to a project, and the rest to the user. */
final class MachineChoice {
    /** Any fixed seed will do: a run must repeat, so that a recording replays. */
    private static final long RAM_SEED = 1;

    final ObjectProperty<Optional<MachineKind>> machine = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<Cpu>> cpu = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<VideoStandard> video;
    final StringProperty osRom;
    final StringProperty basicRom;
    final BooleanProperty basicOn;
    final BooleanProperty noisyRam;
    private Store project = Store.inMemory();

    MachineChoice(Store settings) {
        video = Stored.choice(settings, "machine.video", VideoStandard.PAL);
        osRom = Stored.text(settings, "machine.os-rom", "");
        basicRom = Stored.text(settings, "machine.basic-rom", "");
        basicOn = Stored.flag(settings, "machine.basic-on", false);
        noisyRam = Stored.flag(settings, "machine.noisy-ram", false);
        machine.subscribe(
                kind -> project.put("machine", kind.map(MachineKind::id).orElse("")));
        cpu.subscribe(chosen -> project.put("cpu", chosen.map(Cpu::name).orElse("")));
    }

    /** Takes the choices that a project remembers, and keeps later ones there. */
    void follow(Store projectState) {
        project = projectState;
        machine.set(MachineKind.withId(project.text("machine", "")));
        cpu.set(Processors.named(project.text("cpu", "")));
    }

    /** The choices as they stand, with BASIC if it is switched on or if {@code needsBasic}. */
    Hardware hardware(boolean needsBasic) {
        return new Hardware(
                machine.get().orElse(null),
                cpu.get().orElse(null),
                video.get(),
                path(osRom),
                needsBasic || basicOn.get() ? path(basicRom) : Optional.empty(),
                noisyRam.get() ? OptionalLong.of(RAM_SEED) : OptionalLong.empty());
    }

    private static Optional<Path> path(StringProperty setting) {
        return Optional.of(setting.get().strip())
                .filter(text -> !text.isEmpty())
                .map(Path::of);
    }
}

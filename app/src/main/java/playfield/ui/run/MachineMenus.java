package playfield.ui.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.Region;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.processor.Processors;
import playfield.emulator.tv.VideoStandard;
import playfield.settings.Store;
import playfield.ui.frame.Command;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Widgets;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.MachineKind;
import playfield.workspace.launch.Program;

/** The tool bar's menus of machine, video and CPU, and the machine's part of Settings. */
final class MachineMenus {
    private final Workbench bench;
    private final Launcher launcher;

    private MachineMenus(Workbench bench, Launcher launcher) {
        this.bench = bench;
        this.launcher = launcher;
    }

    static void install(Workbench bench, Runner runner, Launcher launcher, MachineChoice choice) {
        bench.projects().onOpened(project -> choice.follow(bench.projects().state()));
        bench.projects().onClosing(() -> choice.follow(Store.inMemory()));
        choice.cpu.subscribe(cpu ->
                bench.projects().current().getValue().ifPresent(project -> project.overrideCpu(cpu.orElse(null))));

        ObservableValue<Program> program = Bindings.createObjectBinding(
                () -> runner.launch()
                        .getValue()
                        .map(Launch::program)
                        .filter(running -> running.source().isEmpty())
                        .or(() -> bench.projects().build().getValue().map(Program.Assembled::new))
                        .orElseGet(Program.Nothing::new),
                runner.launch(),
                bench.projects().build());
        var menus = new MachineMenus(bench, launcher);
        menus.addWithUsual(
                10,
                "Machine",
                choice.machine,
                List.of(MachineKind.values()),
                MachineKind::label,
                program.map(Program::usualMachine));
        MenuButton video = menus.add(
                20,
                "Video",
                choice.video,
                Arrays.asList(VideoStandard.values()),
                VideoStandard::name,
                choice.video.map(VideoStandard::name));
        Widgets.shownWhen(
                video,
                Bindings.createBooleanBinding(
                        () -> choice.machine
                                .get()
                                .orElseGet(program.getValue()::usualMachine)
                                .isAtari(),
                        choice.machine,
                        program));
        menus.addWithUsual(30, "CPU", choice.cpu, Processors.all(), MachineMenus::name, program.map(Program::usualCpu));

        bench.addSettings("Atari", form -> {
            form.file("OS ROM", "Playfield's own OS", choice.osRom);
            form.file("BASIC ROM", "None", choice.basicRom);
            form.note("A 16 KB XL/XE OS and an 8 KB BASIC. Changes here apply from the next start.");
            form.flag("Leave BASIC on when a disk starts", choice.basicOn);
            form.flag("Fill RAM with noise at power-on, as a real machine does", choice.noisyRam);
        });
    }

    private static String name(Cpu cpu) {
        return cpu.name().toUpperCase(Locale.ROOT);
    }

    /** A menu whose first item leaves the choice to the program. */
    private <T> void addWithUsual(
            int order,
            String title,
            ObjectProperty<Optional<T>> chosen,
            List<T> options,
            Function<T, String> name,
            ObservableValue<T> usual) {
        List<Optional<T>> all = new ArrayList<>(List.of(Optional.empty()));
        options.forEach(option -> all.add(Optional.of(option)));
        ObservableValue<String> inForce =
                Bindings.createStringBinding(() -> name.apply(chosen.get().orElseGet(usual::getValue)), chosen, usual);
        add(order, title, chosen, all, option -> option.map(name).orElse("As the Program Says"), inForce);
    }

    private <T> MenuButton add(
            int order,
            String title,
            ObjectProperty<T> chosen,
            List<T> options,
            Function<T, String> name,
            ObservableValue<String> inForce) {
        MenuButton button = Widgets.named(Widgets.styled(new MenuButton(), "flat-menu"), title);
        button.setId(title.toLowerCase(Locale.ROOT) + "-choice");
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setFocusTraversable(false);
        button.textProperty().bind(inForce);
        for (T option : options) {
            Command command = bench.commands()
                    .add(title + ": " + name.apply(option), () -> {
                        if (!option.equals(chosen.get())) {
                            launcher.changeHardware(() -> chosen.set(option));
                        }
                    })
                    .checkedWhen(chosen.isEqualTo(option));
            var item = command.asMenuItem();
            item.setText(name.apply(option));
            button.getItems().add(item);
        }
        bench.addToolControl(order, button);
        return button;
    }
}

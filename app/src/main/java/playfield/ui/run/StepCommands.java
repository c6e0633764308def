package playfield.ui.run;

import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Command;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.workspace.debug.Motion;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.session.EditedLines;
import playfield.workspace.session.Session;
import playfield.workspace.session.Status;

/** The commands that move a paused program, forward and back. */
final class StepCommands {
    private final Workbench bench;
    private final Runner runner;
    private final Launcher launcher;
    private final LiveEdits edits;

    StepCommands(Workbench bench, Runner runner, Launcher launcher, LiveEdits edits) {
        this.bench = bench;
        this.runner = runner;
        this.launcher = launcher;
        this.edits = edits;
    }

    void install() {
        ObservableValue<Boolean> canStep = Bindings.createBooleanBinding(
                () -> status().canResume()
                        || (!status().isOn() && launcher.canRun().getValue()),
                runner.status(),
                launcher.canRun());
        ObservableValue<Boolean> hasBeam = runner.when(status -> status.canResume() && Runner.showsPicture(status));
        forward("Step Over", Motion.STEP_OVER, "F10", 20, canStep)
                .icon(MaterialDesignD.DEBUG_STEP_OVER)
                .toolBar(310);
        forward("Step Into", Motion.STEP_INTO, "F11", 20, canStep)
                .icon(MaterialDesignD.DEBUG_STEP_INTO)
                .toolBar(320);
        forward("Step Out", Motion.STEP_OUT, "Shift+F11", 20, runner.when(Status::canResume))
                .icon(MaterialDesignD.DEBUG_STEP_OUT)
                .toolBar(330);
        bench.commands()
                .add("Run to Cursor", bench.editors().onActive(this::runToCaret))
                .key("Shortcut+F10")
                .menu(MenuName.DEBUG, 20)
                .editorMenu(60)
                .enabledWhen(Bindings.createBooleanBinding(
                        () -> (canStep.getValue() || status().isRunning())
                                && bench.editors()
                                        .active()
                                        .getValue()
                                        .filter(Editor::hasCode)
                                        .isPresent(),
                        runner.status(),
                        canStep,
                        bench.editors().active()));
        forward("Step One Instruction", Motion.STEP_INSTRUCTION, "Alt+F11", 22, canStep);
        forward("Step One Cycle", Motion.STEP_CYCLE, "Shortcut+Shift+F11", 22, canStep);
        forward("Step One Scan Line", Motion.STEP_SCAN_LINE, "Shortcut+F7", 22, hasBeam);
        forward("Step One Frame", Motion.STEP_FRAME, "Shortcut+Shift+F7", 22, hasBeam);
        back("Step Back", Motion.STEP_BACK, "F4")
                .icon(MaterialDesignS.STEP_BACKWARD)
                .toolBar(300);
        back("Step Back One Instruction", Motion.STEP_BACK_INSTRUCTION, "Shortcut+Shift+F4");
        back("Run Back", Motion.RUN_BACK, "Shift+F4").icon(MaterialDesignR.REWIND);
    }

    private Command forward(String name, Motion motion, String key, int group, ObservableValue<Boolean> enabled) {
        return bench.commands()
                .add(name, () -> step(motion))
                .key(key)
                .menu(MenuName.DEBUG, group)
                .enabledWhen(enabled);
    }

    /** A jam and the program's end can be gone back from too. */
    private Command back(String name, Motion motion, String key) {
        return bench.commands()
                .add(name, () -> runner.session().resume(motion))
                .key(key)
                .menu(MenuName.DEBUG, 24)
                .enabledWhen(runner.when(status -> status.halt().isPresent()));
    }

    /** With the machine off, the first step is to the program's first instruction. */
    private void step(Motion motion) {
        if (status().isOn()) {
            edits.thenMove(() -> runner.session().resume(motion));
        } else {
            launcher.run(Session::startPaused);
        }
    }

    private void runToCaret(Editor editor) {
        var line = new SourceLine(editor.id(), editor.caretLine());
        var lines = new EditedLines(Map.of(editor.id(), editor.area().getText()));
        if (status().isOn()) {
            edits.thenMove(() -> runner.session().runTo(line, lines));
        } else {
            launcher.run((session, launch) -> session.startTowards(launch, line));
        }
    }

    private Status status() {
        return runner.status().getValue();
    }
}

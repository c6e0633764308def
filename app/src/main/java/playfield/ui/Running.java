package playfield.ui;

import playfield.ui.assist.Hovering;
import playfield.ui.beam.BeamPane;
import playfield.ui.branches.BranchesPane;
import playfield.ui.breakpoints.BreakpointFeature;
import playfield.ui.breakpoints.Breakpoints;
import playfield.ui.calls.CallsPane;
import playfield.ui.checks.CheckFeature;
import playfield.ui.chips.ChipsPane;
import playfield.ui.disassembly.DisassemblyPane;
import playfield.ui.frame.Workbench;
import playfield.ui.graphics.GraphicsPane;
import playfield.ui.map.MapPane;
import playfield.ui.memory.MemoryPane;
import playfield.ui.navigation.Renaming;
import playfield.ui.pixel.PixelPane;
import playfield.ui.profile.ProfileFeature;
import playfield.ui.registers.RegistersPane;
import playfield.ui.run.RunFeature;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.ui.screen.Screen;
import playfield.ui.screen.ScreenPane;
import playfield.ui.stepping.CurrentLine;
import playfield.ui.timeline.HistoryPane;
import playfield.ui.watches.WatchesPane;

/** The features that need the machine, which all share one {@link Runner}. */
final class Running {
    private Running() {}

    static void install(Workbench bench) {
        var text = new RunningText(bench.editors());
        Runner runner = RunFeature.install(bench, text);
        // Where a program that drives the window from outside, such as a benchmark, finds it.
        bench.stage().getProperties().put(Runner.class, runner);
        Hovering.install(bench, runner);
        MapPane.install(bench, runner);
        ProfileFeature.install(bench, runner, text, BranchesPane.install(bench));
        Screen screen = ScreenPane.install(bench, runner);
        RegistersPane.install(bench, runner);
        CallsPane.install(bench, runner, text);
        Renaming renaming = Renaming.install(bench);
        Breakpoints breakpoints = BreakpointFeature.install(bench, runner, text, renaming);
        WatchesPane.install(bench, runner, text, renaming);
        MemoryPane.install(bench, runner, text, breakpoints);
        DisassemblyPane.install(bench, runner, text, breakpoints);
        HistoryPane.install(bench, runner, text);
        BeamPane.install(bench, runner, text);
        GraphicsPane.install(bench, runner, text, screen);
        ChipsPane.install(bench, runner, text);
        PixelPane.install(bench, runner, text, screen);
        CurrentLine.install(bench, runner, text);
        CheckFeature.install(bench, runner, text);
    }
}

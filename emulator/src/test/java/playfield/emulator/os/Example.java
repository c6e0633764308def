package playfield.emulator.os;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.assembler.finding.FindingRenderer;
import playfield.assembler.result.Build;
import playfield.emulator.atari.Rom;
import playfield.emulator.input.Input;
import playfield.emulator.tv.VideoStandard;

/** One of the examples, built with no finding and started on an Atari. */
record Example(Build build, Computer computer) {
    static Build build(String name) {
        Path folder = Path.of(System.getProperty("playfield.root"), "examples", name);
        Build build = new Assembler().build(BuildRequest.of(folder.resolve("main.ngp")));
        assertThat(FindingRenderer.render(build.findings())).isEmpty();
        return build;
    }

    static Example start(String name, VideoStandard video) {
        Build build = build(name);
        var computer = new Computer(Computer.config(Rom.builtIn(), video))
                .insert(name + ".xex", build.outputs().get(0).bytes().toArray())
                .runTo(build.entry().orElseThrow());
        return new Example(build, computer.runFrames(12));
    }

    int address(String symbol) {
        return (int) build.symbols().named(symbol).get(0).value().orElseThrow();
    }

    int peek(String symbol) {
        return computer.peek(address(symbol));
    }

    void holdJoystick(int switches, int frames) {
        computer.apply(new Input.Joystick(0, switches));
        computer.runFrames(frames);
    }

    /** The sound of the next frames. */
    short[] listen(int frames) {
        computer.atari.sound().orElseThrow().takeSamples();
        return computer.runFrames(frames).atari.sound().orElseThrow().takeSamples();
    }
}

package playfield.workspace.launch;

import java.util.List;
import java.util.OptionalInt;
import playfield.assembler.result.Build;
import playfield.assembler.result.Segment;

/** A program as bytes to put straight into memory, and the address to start it at. */
record MemoryImage(List<Segment> segments, int start) {
    static MemoryImage of(Launch launch) throws LaunchException {
        if (launch.program() instanceof Program.RawImage raw) {
            return new MemoryImage(
                    List.of(raw.image()), launch.start().orElse(raw.image().address()));
        }
        if (launch.program() instanceof HexImage hex) {
            return new MemoryImage(hex.segments(), launch.start().orElse(hex.startOn(launch.cpu())));
        }
        Build build = launch.program()
                .source()
                .orElseThrow(() -> new LaunchException(
                        "this machine runs source, hex files and raw images; an executable, a disk or a cartridge needs an"
                                + " Atari"));
        OptionalInt start = launch.start().isPresent() ? launch.start() : build.entry();
        return new MemoryImage(
                build.segments(),
                start.orElseThrow(
                        () -> new LaunchException("the program has no `entry`, and no other start was given")));
    }
}

package playfield.assembler;

import static org.assertj.core.api.Assertions.assertThat;

import playfield.assembler.machine.Range;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Location;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.Span;

/** Asks every view of a Build for everything, as the editor does with whatever has been typed. */
public final class Views {
    private Views() {}

    public static void checkAgree(Build build) {
        for (SectionInfo section : build.layout().sections()) {
            assertThat(build.layout().whyKept(section).isEmpty())
                    .isEqualTo(section.state() == SectionInfo.State.DROPPED);
            assertThat(build.code().of(section).stream().mapToInt(Emitted::size).sum())
                    .isEqualTo(section.isPlaced() ? section.size() : 0);
            for (SectionInfo sharer : build.layout().sharers(section)) {
                assertThat(build.layout().conflict(section, sharer)).isEmpty();
            }
            for (Range range : build.liveness().liveRanges(section)) {
                assertThat(build.code().at(Location.of(range.first()))).isPresent();
            }
        }
        for (Emitted emitted : build.code().all()) {
            Span span = emitted.outermostSpan();
            assertThat(build.code().onLine(span.file().id(), span.line())).isNotEmpty();
        }
        for (SymbolInfo symbol : build.symbols().all()) {
            for (Span use : symbol.uses()) {
                assertThat(build.symbols().at(use.file().id(), use.start())).isPresent();
            }
        }
    }
}

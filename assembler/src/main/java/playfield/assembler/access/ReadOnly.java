package playfield.assembler.access;

import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Mentions;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.prune.Pruning;
import playfield.assembler.source.Span;

/** Which Sections can lie in ROM. */
public final class ReadOnly {

    private final @Nullable Chunk[] writers;
    private final @Nullable Chunk[] takers;

    /**
     * What keeps a Section out of ROM.
     *
     * @param reason a clause that can follow "because"
     */
    public record Obstacle(String reason, Span span) {}

    /** The ReadOnly pass. */
    public ReadOnly(Program program, Pruning pruning, Findings findings) {

        writers = new Chunk[program.sections().size()];
        takers = new Chunk[program.sections().size()];
        for (Section section : pruning.kept()) {
            if (program.isCell(section.index())) {
                writers[section.index()] = program.chunk(section.first());
            }
            if (isDeclared(section) && !section.hasBytes()) {
                findings.report(
                        Code.READONLY_RESERVATION,
                        section.span(),
                        "`" + section.name() + "` only reserves memory, so `readonly` leaves it without any contents");
            }
        }
        Mentions mentions = program.mentions();
        for (int taking : mentions.takings()) {
            Chunk chunk = program.chunk(mentions.point(taking));
            if (pruning.isKept(chunk.section())) {
                takers[mentions.section(taking)] = chunk;
            }
        }
        for (int point : program.landmarks().stores()) {
            Chunk chunk = program.chunk(point);
            if (chunk.operandSection() >= 0 && !chunk.takesAddresses() && pruning.isKept(chunk.section())) {
                store(chunk, program.section(chunk.operandSection()), findings);
            }
        }
    }

    private void store(Chunk chunk, Section written, Findings findings) {
        // A Cell's own statement outranks the stores above it.
        Chunk earlier = writers[written.index()];
        if (earlier == null || earlier.section() <= chunk.section()) {
            writers[written.index()] = chunk;
        }
        if (isDeclared(written)) {
            chunk.report(findings, Code.WRITES_READONLY, "this writes to `" + written.name() + "`, which is `readonly`")
                    .note("it is declared here", written.span());
        }
    }

    private static boolean isDeclared(Section section) {
        return section.attributes().readonly();
    }

    public boolean isWritten(Section section) {
        return writers[section.index()] != null;
    }

    /** Why a Section needs RAM, or null if ROM will do. */
    public @Nullable Obstacle obstacle(Section section) {
        Chunk writer = writers[section.index()];
        Chunk taker = takers[section.index()];
        if (writer != null) {
            return new Obstacle("a statement writes to it", writer.outermostSpan());
        } else if (section.isCopy()) {
            return null;
        } else if (section.store() != section.index()) {
            return new Obstacle("it is stored elsewhere", section.span());
        } else if (section.isZeroPage() || !(section.hasBytes() || section.isProc())) {
            return new Obstacle("it is a variable", section.span());
        } else if (taker != null && !section.isProc() && !isDeclared(section)) {
            return new Obstacle("its address is taken, and it is not marked `readonly`", taker.outermostSpan());
        }
        return null;
    }
}

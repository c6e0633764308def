package playfield.workspace.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceFile;
import playfield.workspace.debug.Debugger;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.Program;

/** Which build a machine holds. Patches are part of history, so going back past one returns to the build before it. */
final class Versions {
    private final Debugger debugger;
    private final Map<Optional<Patch>, Launch> afterPatch = new HashMap<>();
    private Launch current;

    Versions(Launch booted, Debugger debugger) {
        this.debugger = debugger;
        current = booted;
        afterPatch.put(Optional.empty(), booted);
    }

    Launch current() {
        return current;
    }

    /** Takes a later build's source if its bytes are the same, and with {@code mayPatch} its bytes too. */
    Update offer(Build edited, boolean mayPatch) {
        Optional<Build> running = current.program().source();
        if (running.isEmpty() || isSame(running.get(), edited)) {
            return Update.SAME;
        }
        Patch patch = Patch.between(running.get(), edited, debugger.source()).orElse(null);
        if (patch == null) {
            return new Update(Update.Outcome.NEEDS_RESTART, 0);
        }
        if (patch.size() > 0) {
            if (!mayPatch) {
                return new Update(Update.Outcome.PATCHABLE, patch.size());
            }
            debugger.history().edit(patch);
        }
        afterPatch.put(
                lastPatch(),
                new Launch(new Program.Assembled(edited), current.hardware(), current.start(), current.pokes()));
        return patch.size() > 0 ? new Update(Update.Outcome.PATCHED, patch.size()) : Update.SAME;
    }

    /** Gives the debugger the source of the present moment, and says whether that is another than it had. */
    boolean follow() {
        Launch before = current;
        current = afterPatch.getOrDefault(lastPatch(), current);
        boolean changed = !current.equals(before);
        if (changed) {
            debugger.setSource(current.sourceMap());
        }
        return changed;
    }

    private static boolean isSame(Build running, Build edited) {
        return running.outputs().equals(edited.outputs()) && texts(running).equals(texts(edited));
    }

    private static List<String> texts(Build build) {
        return build.files().stream().map(SourceFile::text).toList();
    }

    private Optional<Patch> lastPatch() {
        return debugger.history().lastEdit(Patch.class);
    }
}

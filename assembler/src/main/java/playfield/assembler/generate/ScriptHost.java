package playfield.assembler.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.ResourceLimits;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.io.IOAccess;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;

/** The program of the {@link ScriptProcess}. Each script gets a new context, which holds the language and nothing else. */
final class ScriptHost {
    private static final int MILLIONS_OF_STATEMENTS = 20;
    private static final int MAX_REMARKS = 100;
    private static final int MAX_MESSAGE = 1000;
    private static final List<String> EXTRAS_OFF = List.of(
            "console", "print", "load", "polyglot-builtin", "graal-builtin", "java-package-globals", "intl-402");

    private static final ResourceLimits LIMITS = ResourceLimits.newBuilder()
            .statementLimit(MILLIONS_OF_STATEMENTS * 1_000_000L, null)
            .build();

    /** Takes away what could differ between two runs, and gives the function that calls a script. */
    private static final Source PRELUDE = Source.create("js", """
            for (const name of ['Date', 'Temporal', 'performance', 'WeakRef', 'FinalizationRegistry',
                                'Atomics', 'SharedArrayBuffer']) delete globalThis[name];
            delete Math.random;
            (main, read, error, warn, ...pairs) => {
                const args = {};
                for (let i = 0; i < pairs.length; i += 2) args[pairs[i]] = pairs[i + 1];
                return main(args, {
                    read(path) {
                        const got = read(String(path), size => new Uint8Array(size));
                        if (typeof got === 'string') throw new Error(got);
                        return got;
                    },
                    error(text) { error(new Error(String(text))); },
                    warn(text) { warn(new Error(String(text))); },
                });
            }
            """);

    private final Wire wire;
    private final Script script;
    private final List<Outcome.Remark> remarks = new ArrayList<>();

    private ScriptHost(Wire wire, Script script) {
        this.wire = wire;
        this.script = script;
    }

    /** Serves until its input ends. */
    public static void main(String[] arguments) throws IOException {
        var wire = new Wire(System.in, System.out);
        System.setOut(System.err);
        var unused = ProcessHandle.current()
                .parent()
                .map(parent ->
                        parent.onExit().thenRun(() -> Runtime.getRuntime().halt(0)));
        Engine engine = Engine.newBuilder("js")
                .in(InputStream.nullInputStream())
                .option("engine.WarnInterpreterOnly", "false")
                .build();
        while (true) {
            wire.answer(new ScriptHost(wire, wire.awaitScript()).run(engine));
        }
    }

    private Outcome run(Engine engine) throws IOException {
        Context context = newContext(engine);
        try {
            return new Outcome(text(context), remarks);
        } catch (Refusal refusal) {
            // A script that has reported an error need not return anything.
            if (remarks.stream().noneMatch(remark -> remark.code() == Code.SCRIPT_ERROR)) {
                remarks.add(new Outcome.Remark(refusal.code, shortened(refusal.reason())));
            }
        } catch (PolyglotException e) {
            if (e.isCancelled()) {
                return ScriptProcess.overBudget(MILLIONS_OF_STATEMENTS + " million statements");
            }
            remarks.add(remark(Code.SCRIPT_FAILED, String.valueOf(e.getMessage()), e));
        } finally {
            context.close(true);
        }
        return new Outcome("", remarks);
    }

    private Context newContext(Engine engine) {
        Context.Builder builder = Context.newBuilder("js")
                .engine(engine)
                .allowHostAccess(HostAccess.NONE)
                .allowIO(IOAccess.newBuilder()
                        .fileSystem(new ImportFiles(script.folder(), wire))
                        .build())
                .resourceLimits(LIMITS)
                .allowExperimentalOptions(true)
                .option("js.esm-eval-returns-exports", "true");
        for (String extra : EXTRAS_OFF) {
            builder.option("js." + extra, "false");
        }
        return builder.build();
    }

    private String text(Context context) throws IOException {
        Value caller = context.eval(PRELUDE);
        Source source = Source.newBuilder("js", script.file().toFile())
                .content(new String(wire.askForFile(script.file()), UTF_8))
                .mimeType("application/javascript+module")
                .cached(false)
                .build();
        Value main = context.eval(source).getMember("default");
        if (main == null || !main.canExecute()) {
            throw new Refusal(Code.SCRIPT_FAILED, "the script has no `export default ( args, nga ) => ...`");
        }
        List<Object> arguments = new ArrayList<>(List.of(
                main, (ProxyExecutable) this::read, reporter(Code.SCRIPT_ERROR), reporter(Code.SCRIPT_WARNING)));
        script.arguments().forEach((name, value) -> {
            arguments.add(name);
            arguments.add(value instanceof Long number ? (Object) number.doubleValue() : value);
        });
        return ScriptResult.text(caller.execute(arguments.toArray()));
    }

    /** Gives a new array, or a message for the prelude to throw, so that no Java exception reaches a script. */
    private Object read(Value... arguments) {
        String path = arguments[0].asString();
        try {
            byte[] bytes = wire.askForFile(script.folder().resolve(path).normalize());
            Value array = arguments[1].execute(bytes.length);
            for (int i = 0; i < bytes.length; i++) {
                array.setArrayElement(i, bytes[i] & 0xFF);
            }
            return array;
        } catch (IOException | InvalidPathException e) {
            return "cannot read `" + path + "`: " + e.getMessage();
        }
    }

    private ProxyExecutable reporter(Code code) {
        return arguments -> {
            if (remarks.stream().filter(remark -> remark.code() == code).count() < MAX_REMARKS) {
                try {
                    throw arguments[0].throwException();
                } catch (PolyglotException placed) {
                    remarks.add(remark(code, arguments[0].getMember("message").asString(), placed));
                }
            }
            return true;
        };
    }

    private Outcome.Remark remark(Code code, String message, PolyglotException thrown) {
        List<@Nullable SourceSection> places = new ArrayList<>();
        places.add(thrown.getSourceLocation());
        thrown.getPolyglotStackTrace().forEach(frame -> places.add(frame.getSourceLocation()));
        // A syntax error's message repeats its place, and goes on to quote the line.
        String said = thrown.isSyntaxError()
                ? message.replaceFirst("(?s)\\R.*", "").replaceFirst(" .*?:\\d+:\\d+ ", " ")
                : message;
        String text = shortened(said.replace(script.project() + File.separator, ""));
        for (SourceSection place : places) {
            String path = place == null ? null : place.getSource().getPath();
            if (place != null && path != null && Path.of(path).startsWith(script.project())) {
                return new Outcome.Remark(code, text, path, place.getStartLine(), place.getStartColumn());
            }
        }
        return new Outcome.Remark(code, text);
    }

    private static String shortened(String message) {
        return (message.length() > MAX_MESSAGE ? message.substring(0, MAX_MESSAGE) + "..." : message)
                .replaceAll("\\p{Cc}", " ");
    }
}

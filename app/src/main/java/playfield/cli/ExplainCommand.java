package playfield.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Help.TextTable;
import picocli.CommandLine.Parameters;
import playfield.assembler.finding.Catalogue;

@Command(name = "explain", description = "Says what a finding's code means. With no code, lists them all.")
final class ExplainCommand extends Subcommand {
    private static final int WIDTH = 80;

    @Parameters(arity = "0..1", paramLabel = "CODE", description = "A code such as NGA6102.")
    private @Nullable String code;

    @Override
    public Integer call() {
        Catalogue catalogue = Catalogue.load();
        if (code == null) {
            catalogue.entries().forEach(entry -> out().println(heading(entry)));
            return Main.DONE;
        }
        Catalogue.Entry entry = catalogue
                .find(code)
                .orElseThrow(
                        () -> misuse("Playfield raises no finding `" + code + "`; `playfield explain` lists them"));
        TextTable wrapped = TextTable.forColumnWidths(Help.defaultColorScheme(Ansi.OFF), WIDTH);
        wrapped.indentWrappedLines = 0;
        wrapped.addRowValues(entry.explanation());
        out().println(heading(entry));
        out().println();
        out().print(wrapped);
        return Main.DONE;
    }

    private static String heading(Catalogue.Entry entry) {
        return entry.code().id() + " (" + entry.code().severity().word() + "): " + entry.title();
    }
}

from inkwatch.cli import main

main(prog_name="inkwatch")

from asdt.cli import main

main()

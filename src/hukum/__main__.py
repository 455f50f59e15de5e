from hukum.cli import main

main()

import sys

from tachos_edu.cli import main

sys.exit(main())

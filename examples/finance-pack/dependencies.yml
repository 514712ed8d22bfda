plugins: [postgres, xlsx, email]
